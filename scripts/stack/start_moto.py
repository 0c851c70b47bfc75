"""Starts moto with the patches that the stack needs, prints its port, and ends when standard input closes.

The patches reach into moto's internals, so its version is pinned.
"""

import copy
import logging
import os
import signal
import sys
import threading
import warnings

import moto.cloudformation.responses as cloudformation
import moto.stepfunctions.models as stepfunctions
from moto.core.config import default_user_config
from moto.dynamodb.models.dynamo_type import DynamoType
from moto.dynamodb.responses import DynamoHandler
from moto.server import ThreadedMotoServer
from moto.stepfunctions.parser.api import ExecutionFailedEventDetails, HistoryEventType
from moto.stepfunctions.parser.asl.component.common.error_name.failure_event import FailureEvent, FailureEventException
from moto.stepfunctions.parser.asl.component.common.error_name.states_error_name import StatesErrorName
from moto.stepfunctions.parser.asl.component.common.error_name.states_error_name_type import StatesErrorNameType
from moto.stepfunctions.parser.asl.component.state.exec.state_map.iteration.distributed_iteration_component import (
    DistributedIterationComponent,
)
from moto.stepfunctions.parser.asl.eval.event.event_detail import EventDetails
from moto.stepfunctions.parser.models import stepfunctions_parser_backends


def run_state_machines():
    default_user_config["stepfunctions"]["execute_state_machine"] = True
    # CloudFormation would create them in the backend that runs nothing.
    stepfunctions.stepfunctions_backends = stepfunctions_parser_backends
    # StartExecution would copy the locks of earlier executions.
    stepfunctions.StateMachine.__deepcopy__ = lambda machine, _memo: copy.copy(machine)
    # A Map's workers recurse once for each item.
    sys.setrecursionlimit(100_000)
    threading.stack_size(64 << 20)


def fail_maps_whose_children_fail():
    run_map = DistributedIterationComponent._map_run

    def run_and_count_failures(component, env, eval_input):
        run_map(component, env, eval_input)
        items = eval_input.map_run_record.item_counter
        if items.failed.get() + items.timed_out.get() <= eval_input.tolerated_failure_count:
            return
        name = StatesErrorName(typ=StatesErrorNameType.StatesExceedToleratedFailureThreshold)
        details = ExecutionFailedEventDetails(error=name.error_name, cause="Tolerated failure threshold exceeded")
        raise FailureEventException(
            FailureEvent(
                env=env,
                error_name=name,
                event_type=HistoryEventType.ExecutionFailed,
                event_details=EventDetails(executionFailedEventDetails=details),
            )
        )

    DistributedIterationComponent._map_run = run_and_count_failures


def make_conditional_writes_atomic():
    call_action, lock = DynamoHandler.call_action, threading.Lock()

    def call_action_alone(handler):
        with lock:
            return call_action(handler)

    DynamoHandler.call_action = call_action_alone


def measure_binary_values_in_bytes():
    """moto would count their Base64 against the size of an item."""
    size = DynamoType.size
    DynamoType.size = lambda value: len(value.value) * 3 // 4 if value.type == "B" else size(value)


def read_templates_from_loopback():
    """A TemplateURL counts as path-style only if it says "localhost"."""
    read = cloudformation.get_stack_from_s3_url
    cloudformation.get_stack_from_s3_url = lambda template_url, *args, **kwargs: read(
        template_url.replace("127.0.0.1", "localhost"), *args, **kwargs
    )


run_state_machines()
fail_maps_whose_children_fail()
make_conditional_writes_atomic()
measure_binary_values_in_bytes()
read_templates_from_loopback()
logging.disable(logging.CRITICAL)
warnings.filterwarnings("ignore", "Tried to parse .* but it's not supported")
# Ctrl-C reaches the whole process group, and the parent then ends this process itself.
signal.signal(signal.SIGINT, signal.SIG_IGN)

server = ThreadedMotoServer(ip_address="127.0.0.1", port=0, verbose=False)
server.start()
print(server.get_host_and_port()[1], flush=True)
sys.stdin.read()
os._exit(0)
