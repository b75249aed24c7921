accepted/model.cpp:
  model_solution: true
accepted/in_thirds.py:
  model_solution: true
