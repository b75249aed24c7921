problem_format_version: 2025-09
type: scoring
name:
  en: Dart Game
  ko: 다트 게임
uuid: 3d0f5a52-6c1e-4b7a-9a55-0c2f8e61d7b4
source:
  name: Kakao 2018, Programmers lesson 17682
  url: https://school.programmers.co.kr/learn/courses/30/lessons/17682
limits:
  time_limit: 2
  memory: 512
