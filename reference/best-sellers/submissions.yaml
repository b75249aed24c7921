accepted/model.sql:
  model_solution: true
