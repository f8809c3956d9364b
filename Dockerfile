FROM node:24-slim
ENV NODE_ENV=production DATA_DIR=/data HEALTH_ADDRESS=8080
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && install -d -o node -g node /data
COPY bin bin
COPY commands commands
COPY src src
# Mount a volume on /data. None is declared here, because some platforms refuse an image that declares one.
HEALTHCHECK --start-period=60s --timeout=10s CMD ["node", "-e", "fetch(`http://${process.env.HEALTH_ADDRESS.replace(/^\\d+$/, '127.0.0.1:$&')}/healthz`).then(({ ok }) => process.exit(ok ? 0 : 1), () => process.exit(1))"]
# It starts as root only to take over the volume, and runs the bot as the user "node".
ENTRYPOINT ["node", "bin/container.js"]
