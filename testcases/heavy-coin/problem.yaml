problem_format_version: 2025-09
type: [pass-fail, interactive]
name:
  en: The Heavy Coin
  ko: 무거운 동전
uuid: c9e1d21f-1fae-5bb0-8789-3652f74db15a
limits:
  time_limit: 2
  memory: 512
