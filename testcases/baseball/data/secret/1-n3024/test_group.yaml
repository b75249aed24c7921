max_score: 10
input_validator_args: ["3024"]
