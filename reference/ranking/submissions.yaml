accepted/model.cpp:
  model_solution: true
accepted/first_place_of_each.py:
  model_solution: true
