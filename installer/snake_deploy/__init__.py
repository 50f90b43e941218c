"""The `snake-deploy` command: check everything, plan, then write."""


class DeployError(Exception):
    """Something that the user can put right. The message gives the cause and the cure."""
