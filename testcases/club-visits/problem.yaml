problem_format_version: 2025-09
name:
  en: Club Visitors
  ko: 동아리 방문자
uuid: 7971255a-301d-53e2-b6cc-d30e7f6a07fe
limits:
  time_limit: 2
  memory: 256
