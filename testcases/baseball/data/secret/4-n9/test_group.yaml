max_score: 15
input_validator_args: ["9"]
