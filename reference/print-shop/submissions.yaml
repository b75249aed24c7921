accepted/model.cpp:
  model_solution: true
accepted/halve_the_time.py:
  model_solution: true
