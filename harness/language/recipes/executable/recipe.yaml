name: a prebuilt executable
run:
  command: ../program/solution
  out_of_memory: 'std::bad_alloc'
