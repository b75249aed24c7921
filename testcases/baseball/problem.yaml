problem_format_version: 2025-09
type: [scoring, interactive]
name:
  en: Number Baseball
  ko: 숫자 야구
uuid: 8b7c41e9-2f06-4d38-b1aa-57e3c9d04f26
source:
  name: Programmers lesson 451808
  url: https://school.programmers.co.kr/learn/courses/30/lessons/451808
limits:
  time_limit: 10
  memory: 512
