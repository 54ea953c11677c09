"""The routes: the client's files, and one endpoint in front of `handle`."""

from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from emptychair.core.errors import Refusal
from emptychair.play.archive import MOST_BYTES
from emptychair.server.database import Database
from emptychair.server.guard import Guard

STATIC = Path(__file__).with_name("static")


def create_app(database: Database) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guard)

    @app.post("/api")
    async def api(request: Request) -> Response:
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_BYTES:
                return JSONResponse({"error": f"The request is larger than {MOST_BYTES // 10**6} MB."}, 413)
        try:
            return Response(
                await run_in_threadpool(database.handle, bytes(body)), media_type="application/json"
            )
        except Refusal as refusal:
            return JSONResponse({"error": str(refusal)}, 507)

    app.mount("/", StaticFiles(directory=STATIC, html=True))
    return app
