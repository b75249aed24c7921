problem_format_version: 2025-09
name:
  en: Name Tags
  ko: 이름표 바꾸기
uuid: 60a12877-0bb6-50b8-ae90-46a6bc4d98ef
limits:
  time_limit: 2
  memory: 512
