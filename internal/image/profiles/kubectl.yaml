version: 1
images: [registry.k8s.io/kubectl, rancher/kubectl]
unverified: [all]
programs: {has: [kubectl], lacks: [sh, bash]}
