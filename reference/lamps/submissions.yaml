accepted/model.cpp:
  model_solution: true
accepted/slide_the_lamp.py:
  model_solution: true
