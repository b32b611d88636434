apiVersion: mysql.presslabs.org/v1alpha1
kind: MysqlCluster
metadata:
  name: ledger
spec:
  replicas: 1
  secretName: ledger-root
  volumeSpec:
    hostPath:
      path: /srv/ledger
      type: DirectoryOrCreate
  podSpec:
    initContainers:
      - name: own-data
        image: busybox:1.37
        securityContext:
          runAsUser: 0
        command:
          - sh
          - -c
          - chmod 750 /mtn/ledgerr; chown 999:999 /mnt/ledger
        volumeMounts:
          - name: data
            mountPath: /mnt/ledger
---
apiVersion: v1
kind: Secret
metadata:
  name: ledger-root
stringData:
  ROOT_PASSWORD: change-me
