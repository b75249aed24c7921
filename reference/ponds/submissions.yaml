accepted/model.cpp:
  model_solution: true
accepted/breadth_first.py:
  model_solution: true
