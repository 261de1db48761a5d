"""Serving the retraining flow on its schedule."""

from collections.abc import Callable

from prefect.client.orchestration import get_client
from prefect.runner import Runner
from prefect.schedules import Cron
from prefect.types.entrypoint import EntrypointType
from tzlocal import get_localzone_name

from tonguetip.workspace import Workspace
from tonguetip_flows.flows import scheduled
from tonguetip_flows.runner.prefect_server import workspace_tag


async def serve(workspace: Workspace, ready: Callable[[], object]) -> None:
    """Run once to catch up, call `ready`, and then keep to the schedule until stopped."""
    settings, tag = workspace.settings, workspace_tag(workspace.root)
    runner = Runner(name=tag, limit=1, query_seconds=5, prefetch_seconds=0)
    deployment = await runner.aadd_flow(
        scheduled,
        name=f"{settings.corpus.language}-{tag}",
        schedule=Cron(settings.retraining.schedule, timezone=get_localzone_name() or "UTC"),
        tags=[tag],
        paused=False,
        entrypoint_type=EntrypointType.MODULE_PATH,
    )
    async with get_client() as client:  # for whatever came while the computer was off
        await client.create_flow_run_from_deployment(deployment, name="catch-up")
    ready()
    await runner.start()
