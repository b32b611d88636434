database:
  host: ""
