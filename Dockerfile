FROM node:24-slim
ENV NODE_ENV=production DATA_DIR=/data
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --omit=dev --ignore-scripts && npm cache clean --force && install -d -o node -g node /data
COPY bin bin
COPY commands commands
COPY src src
USER node
VOLUME /data
ENTRYPOINT ["node", "bin/fliperama.js"]
