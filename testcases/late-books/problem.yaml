problem_format_version: 2025-09
name:
  en: Late Books
  ko: 연체된 책
uuid: f514d4fb-ae51-553f-be2b-9027eb577b07
limits:
  time_limit: 2
  memory: 256
