max_score: 25
input_validator_args: ["14"]
