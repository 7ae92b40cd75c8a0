"""The examples, as link parameters. The first is the page's default."""

EXAMPLES = {
    name: {"R": matrix, "names": "family", "viewers": "", "films": "", "k": "2"}
    for name, matrix in {
        "course": "5,5,1;4,5,1;1,1,5;1,2,4",
        "one_blank": "5,?,1;4,5,1;1,1,5;1,2,4",
        "recommend": "5,?,1,?,4;4,5,1,2,5;?,4,2,1,4;1,1,5,?,?;1,2,4,5,1;2,1,?,5,2",
        "newcomer": "5,5,1;4,5,1;1,1,5;1,2,4;5,?,?",
    }.items()
}
