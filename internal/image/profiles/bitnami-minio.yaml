version: 1
images: [bitnami/minio, bitnamilegacy/minio]
extends: [bitnami-server]
unverified: [config, data]
config: {entrypoint: [/opt/bitnami/scripts/minio/entrypoint.sh], cmd: [/opt/bitnami/scripts/minio/run.sh]}
data: {dir: env.MINIO_DATA_DIR or mount./bitnami/minio/data and /bitnami/minio/data}
