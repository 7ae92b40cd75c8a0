from linalg_ui.classroom.lectures.ready import ready_lecture


def scene_numbers(name):
    return [scene.id for scene in ready_lecture(name).scenes]


# A file as the first release wrote it. Every later one must read it whole.
VERSION_1 = """format = "linalg-explorer-lecture"
version = 1
title = "3주차"

[[scenes]]
link = "eigen?A=1,1;0,1&predict=1"
question = "How many lines?"
takeaway = "One."
"""

VERSION_2 = r"""format = "linalg-explorer-lecture"
version = 2
title = "Week 3"

[[scenes]]
question = 'If $Av = 3v$, what is $(A^2 - 2I)v$?'
choices = ['$v$', '$4v$', '$7v$', 'It depends on $A$']
answer = 3
takeaway = 'On this line, $A$ acts as the number 3.'

[scenes.ko]
question = '$Av = 3v$일 때 $(A^2 - 2I)v$는 무엇일까요?'

[[scenes]]
link = "svd?A=3,0;4,5"
question = 'What is $\sigma_1$?'
answer = "3*sqrt(5)"

[[scenes]]
link = "eigen?A=1,1;0,1&predict=1"
question = "Did you like it?"
choices = ["Yes", "No"]

[[scenes]]
question = "How many hours did it take?"
answer = ""
"""
