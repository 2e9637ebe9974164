export type { Resolution } from "@gatehouse/runtime";
export type {
  AccessExtractor,
  Authorizer,
  AuthorizerAnswer,
  AuthorizerDetails,
  AuthorizerLog,
  InputFormatter,
  PermissionCheck,
  PermissionDecisionEvent,
  PermissionPromptEvent,
  PermissionQuery,
  PermissionsReadyEvent,
  PermissionsService,
} from "./neighbours/api.ts";
export { getPermissionsService } from "./neighbours/slots.ts";
