version: 1
images: [kennethreitz/httpbin]
sources: ['postmanlabs/httpbin: Dockerfile']
config: {cmd: [gunicorn, -b, '0.0.0.0:80', 'httpbin:app', -k, gevent]}
server: {}
settings: {aliases: {b: bind}, repeats: [bind]}
ports:
  - {port: option.bind or unknown}
