problem_format_version: 2025-09
name:
  en: Ponds After Rain
  ko: 비 온 뒤 웅덩이
uuid: 7ababd9a-8c67-570e-b178-5390416d8e12
limits:
  time_limit: 2
  memory: 512
