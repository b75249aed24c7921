accepted/*:
  score: 100
accepted/model.cpp:
  model_solution: true
accepted/three_lists.py:
  model_solution: true
wrong_answer/one_digit.py:
  score: 65
  secret/2-ten: {required: [WA]}
wrong_answer/star_needs_an_option.py:
  score: 65
  secret/5-double: {required: [WA]}
rejected/no_zero.py:
  score: 65
  secret/3-zero: {required: [WA, RTE]}
