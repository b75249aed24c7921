problem_format_version: 2025-09
name:
  en: Best Sellers
  ko: 진열대별 인기 상품
uuid: 902b984f-43f4-5931-b478-fd0f28466b1b
limits:
  time_limit: 2
  memory: 256
