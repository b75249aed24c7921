problem_format_version: 2025-09
name:
  en: Cleaning Robot
  ko: 청소 로봇
uuid: 472f2f8b-1c08-5788-a460-e6831af68019
limits:
  time_limit: 2
  memory: 512
