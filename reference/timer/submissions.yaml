accepted/model.cpp:
  model_solution: true
accepted/by_pattern.py:
  model_solution: true
