import { GetSecretValueCommand, SecretsManagerClient } from "@aws-sdk/client-secrets-manager";
import { InputError } from "../../core/errors.ts";
import { clientSettings, hasName, withSetupAdvice } from "./client.ts";

/** `name` may also be an ARN. */
export async function readSecret(name: string): Promise<string | undefined> {
  try {
    const client = new SecretsManagerClient(clientSettings());
    return (await client.send(new GetSecretValueCommand({ SecretId: name }))).SecretString;
  } catch (error) {
    if (!hasName(error, "ResourceNotFoundException", "AccessDeniedException")) throw withSetupAdvice(error);
    throw new InputError(`The secret "${name}" does not exist, or may not be read; a stack needs it in crawlSecrets.`);
  }
}
