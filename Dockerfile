FROM node:24-slim AS build
WORKDIR /app
COPY package.json package-lock.json ./
# Native code comes prebuilt in the packages, so none of their scripts needs to run.
RUN npm ci --ignore-scripts
COPY tsconfig.json ./
COPY commands commands
COPY src src
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
# DOMINO_IMAGE makes the bot refuse a /data that is no volume. Railway refuses an image that declares one.
ENV NODE_ENV=production DATA_DIR=/data PORT=8080 DOMINO_IMAGE=1
WORKDIR /app
# For Chinese, Japanese and Korean names.
RUN apt-get update \
  && apt-get install -y --no-install-recommends fonts-noto-cjk \
  && rm -rf /var/lib/apt/lists/* /usr/share/fonts/opentype/noto/NotoSerif*
COPY --from=build /app/package.json ./
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/dist dist
COPY docker docker
RUN chmod +x docker/domino \
  && ln -s /app/docker/domino /usr/local/bin/domino \
  && install -d -o node -g node -m 700 /data
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=2m \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1), () => process.exit(1))"]
ENTRYPOINT ["domino"]
CMD ["start"]
