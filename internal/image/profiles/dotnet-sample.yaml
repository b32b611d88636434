version: 1
images: [mcr.microsoft.com/dotnet/samples]
sources: ['dotnet/dotnet-docker: samples/aspnetapp/README.md']
variants:
  - when: tag ~ ^aspnetapp and not tag ~ 'windows|nanoserver'
    unverified: [config]
    config: {user: '1654', entrypoint: [./aspnetapp]}
    server: {}
    ports:
      - {port: (env.*_URLS or env.*HTTPS_PORTS or env.Kestrel* or args) and unknown or env.ASPNETCORE_HTTP_PORTS or env.HTTP_PORTS or 8080}
