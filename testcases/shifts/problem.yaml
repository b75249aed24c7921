problem_format_version: 2025-09
name:
  en: Night Shifts
  ko: 야간 근무
uuid: cd6d4338-2c7e-5f87-856c-6f8577a41e79
limits:
  time_limit: 2
  memory: 512
