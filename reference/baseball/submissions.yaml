accepted/*:
  score: 100
accepted/five_questions.cpp:
  model_solution: true
accepted/most_parts.py:
  model_solution: true
wrong_answer/{least_used_digits,LeastUsedDigits,first_candidate}.*:
  score: 90
  secret/5-n6: {required: [WA]}
wrong_answer/count_upward.py:
  score: 0
  message: over the limit
