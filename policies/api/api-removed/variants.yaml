# case: a kind with no successor
apiVersion: policy/v1beta1 # want: error Pod Security admission
kind: PodSecurityPolicy
metadata:
  name: web
