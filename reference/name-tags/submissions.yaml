accepted/model.cpp:
  model_solution: true
accepted/by_sorted_letters.py:
  model_solution: true
