"""Starts LiteLLM's proxy. It imports fastapi_sso for single sign-on, which conda-forge lacks."""

import sys
import types

for name in ["", ".sso", ".sso.base", ".sso.microsoft"]:
    module = sys.modules[f"fastapi_sso{name}"] = types.ModuleType(f"fastapi_sso{name}")
    for unused in ["OpenID", "DiscoveryDocument", "MicrosoftSSO"]:
        setattr(module, unused, type(unused, (), {}))

from litellm import run_server

run_server()
