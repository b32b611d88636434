resources:
  - app.yaml
  - settings.yaml
