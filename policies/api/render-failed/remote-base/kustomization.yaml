resources:
  - settings.yaml
  - https://git.example.com/team/platform//base?ref=v1 # want: note needs the network
