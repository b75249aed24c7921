problem_format_version: 2025-09
name:
  en: Contest Ranking
  ko: 대회 순위표
uuid: 2bf3f690-698b-5cfe-8235-41e670491305
limits:
  time_limit: 2
  memory: 512
