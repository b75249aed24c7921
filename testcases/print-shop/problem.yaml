problem_format_version: 2025-09
name:
  en: Print Shop
  ko: 인쇄소
uuid: c88b558b-7888-5e99-9fda-8e6f194c3526
limits:
  time_limit: 2
  memory: 512
