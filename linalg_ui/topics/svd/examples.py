"""The examples, as link parameters. The first is the page's default."""

from linalg_ui.writing.examples import matrices

EXAMPLES = {
    name: parameters | {"k": "1"}
    for name, parameters in matrices(
        by_hand="3,0;4,5",
        reflecting="1,2;2,1",
        shear="1,1;0,1",
        not_eigenvalues="4,1;2,3",
        rank_one="2,1;4,2",
        tall="2,2;-1/2,1/2;-2,-2",
        wide="1,1,0;0,1,1",
        rank_two="1,2,3;4,5,6;7,8,9",
        eckart_young="6,-12/5,0;8,9/5,0;0,0,1",
    ).items()
}
