problem_format_version: 2025-09
name:
  en: Kitchen Timer
  ko: 주방 타이머
uuid: 7844d6b4-a5e4-5e8b-af7b-ada8578ca61e
limits:
  time_limit: 2
  memory: 512
