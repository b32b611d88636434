resources:
  - setings.yaml # want: error did you mean "settings.yaml"
