accepted/model.cpp:
  model_solution: true
accepted/by_heading.py:
  model_solution: true
