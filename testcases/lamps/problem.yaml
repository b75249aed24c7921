problem_format_version: 2025-09
name:
  en: Street Lamps
  ko: 골목 가로등
uuid: e5d32815-c14d-5570-9ff3-46f7572d2cce
limits:
  time_limit: 2
  memory: 512
