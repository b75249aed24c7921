problem_format_version: 2025-09
name:
  en: Half-Price Coupon
  ko: 반값 쿠폰
uuid: 841a69ef-88b3-53ce-8935-52c2c5a4a81d
limits:
  time_limit: 2
  memory: 512
