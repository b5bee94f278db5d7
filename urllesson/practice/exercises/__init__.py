"""How each lesson's exercises are judged: lesson_NN.EXERCISES maps a name to an Exercise."""
