accepted/model.cpp:
  model_solution: true
accepted/cheapest_rests.py:
  model_solution: true
